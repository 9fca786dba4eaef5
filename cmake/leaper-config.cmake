# Read by find_package(leaper). The library is static, so its users link what it links.
include(CMakeFindDependencyMacro)
foreach(leaper_dependency fmt hwy muparser PNG TBB yaml-cpp)
  find_dependency(${leaper_dependency})
endforeach()

if(NOT TARGET leaper::leaper)
  include(${CMAKE_CURRENT_LIST_DIR}/leaper-targets.cmake)
  foreach(leaper_dependency fmt::fmt hwy::hwy muparser::muparser PNG::PNG TBB::tbb yaml-cpp)
    target_link_libraries(leaper::leaper INTERFACE $<LINK_ONLY:${leaper_dependency}>)
  endforeach()
endif()
