#pragma once

// Everything that needs only leaper::io: the core, and the readers, writers and pictures.

#include "leaper/core.hpp"
#include "leaper/lists.hpp"
#include "leaper/map_writer.hpp"
#include "leaper/picture.hpp"
#include "leaper/raster.hpp"
#include "leaper/read.hpp"
#include "leaper/trace.hpp"
#include "leaper/values.hpp"
