# isl for WebAssembly, as the target `isl`, from the folder that web/fetch-isl fills.
# Its configure script takes longer than compiling, so its few findings are written here.
set(ISL_SOURCE "" CACHE PATH "The folder that holds isl's source")
set(isl_headers ${CMAKE_BINARY_DIR}/isl-headers)
file(CONFIGURE OUTPUT ${isl_headers}/isl/stdint.h CONTENT "#include <stdint.h>\n")
file(CONFIGURE OUTPUT ${isl_headers}/gitversion.h CONTENT "#define GIT_HEAD_ID \"isl\"\n")
file(CONFIGURE OUTPUT ${isl_headers}/isl_config.h CONTENT [[
#define USE_IMATH_FOR_MP
#define USE_SMALL_INT_OPT
#define HAVE___ATTRIBUTE__ 1
#define HAVE_DECL_FFS 1
#define HAVE_DECL_SNPRINTF 1
#define HAVE_DECL_STRCASECMP 1
#define HAVE_DECL_STRNCASECMP 1
#include <isl_config_post.h>
]])

add_library(isl STATIC)
target_include_directories(isl SYSTEM INTERFACE ${isl_headers} ${ISL_SOURCE}/include)
set_target_properties(isl PROPERTIES LINKER_LANGUAGE CXX)

# One call of the compiler for many files, as starting it takes longer than most of them.
function(isl_add_object name level)
  list(TRANSFORM ARGN APPEND .c OUTPUT_VARIABLE files)
  set(object ${CMAKE_CURRENT_BINARY_DIR}/isl-${name}.o)
  add_custom_command(OUTPUT ${object}
    COMMAND ${CMAKE_C_COMPILER} -r ${level} -w -I${isl_headers} -I. -Iinclude -Iimath_wrap ${files}
            -o ${object}
    DEPENDS ${isl_headers}/isl_config.h WORKING_DIRECTORY ${ISL_SOURCE} VERBATIM)
  target_sources(isl PRIVATE ${object})
endfunction()

# Only the files that src/lab/proof comes to call; the linker names any function that is missing.
isl_add_object(arithmetic -O1 imath_wrap/imath isl_blk isl_int_sioimath isl_mat isl_seq isl_tab)
isl_add_object(sets -O0
  basis_reduction_tab imath_wrap/gmp_compat imath_wrap/imrat isl_aff isl_aff_map isl_affine_hull
  isl_arg isl_coalesce isl_constraint isl_convex_hull isl_ctx isl_dim_map isl_equalities
  isl_factorization isl_hash isl_id isl_ilp isl_imath isl_local isl_local_space isl_lp isl_map
  isl_map_simplify isl_map_subtract isl_morph isl_options isl_point isl_reordering isl_sample
  isl_set_list isl_sort isl_space isl_tab_pip isl_val isl_val_sioimath isl_vec isl_version)
