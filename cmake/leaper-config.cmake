# Read by find_package(leaper). The library is static, so its users link what it links.
include(CMakeFindDependencyMacro)
foreach(leaper_dependency fmt hwy muparser PNG TBB yaml-cpp)
  find_dependency(${leaper_dependency})
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/leaper-targets.cmake)
