#pragma once

#ifdef __MINGW32__
#include <cxxabi.h>

extern "C" void* __dso_handle;
#endif

namespace leaper::inline board {

/// The calling thread's one object of this type, which lasts until the thread ends.
template <class T>
T& per_thread() {
#ifdef __MINGW32__
  // MinGW's g++ frees a thread_local's storage before it calls the destructor, so the object lives
  // on the heap and only a pointer is thread_local.
  thread_local T* object = nullptr;
  if (!object) {
    object = new T();
    abi::__cxa_thread_atexit([](void* own) { delete static_cast<T*>(own); }, object, &__dso_handle);
  }
  return *object;
#else
  thread_local T object;
  return object;
#endif
}

}  // namespace leaper::inline board
