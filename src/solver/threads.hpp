#pragma once

namespace leaper {

/// One a core for 0, and never more, as they would only take turns. Throws for a negative number.
int usable_threads(int wanted);

}  // namespace leaper
