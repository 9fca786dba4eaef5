#include "bindings.hpp"
#include "leaper/version.hpp"

namespace leaper::python {
namespace {

void translate_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    const nb::object cause = guarded_object(PyObject_CallOneArg, package().with_keywords.ptr(),
                                            to_message(error.cause()).ptr());
    const bool is_out_of_memory =
        error.code() == std::errc::not_enough_memory && error.where().file.empty();
    if (error.code() && !is_out_of_memory) {
      // From the code, Python picks the subclass, such as FileNotFoundError.
      const std::string& name = error.where().file;
      const nb::object file =
          name.empty() ? nb::none() : guarded_object(PyUnicode_DecodeFSDefault, name.c_str());
      return PyErr_SetObject(PyExc_OSError,
                             nb::make_tuple(error.code().value(), cause, file).ptr());
    }
    const nb::object place = to_message(Error("", error.where()).what());
    PyErr_SetObject(is_out_of_memory ? PyExc_MemoryError : PyExc_ValueError, (place + cause).ptr());
  }
}

}  // namespace
}  // namespace leaper::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param)
  using namespace leaper::python;
  nb::set_leak_warnings(false);  // The package's classes are kept until the process ends.
  nb::register_exception_translator(translate_error);

  module.attr("version") = leaper::version;
  module.def("adopt", [](nb::object square, nb::object event, nb::object route, nb::object reword) {
    package() = {square.release(), event.release(), route.release(), reword.release()};
  });
  for (const auto bind :
       {bind_route, bind_grid, bind_board, bind_maps, bind_map_state, bind_rasters, bind_batches,
        bind_field, bind_index, bind_routes, bind_sliced_search, bind_state_search, bind_pictures,
        bind_knight, bind_checks, bind_lab})
    bind(module);
}
