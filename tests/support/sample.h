/* sample.h: less repetition under the sanitizers, which are several times slower and need only to
 * see each path run. The Release build runs the whole sample. */
#pragma once

#ifdef __SANITIZE_ADDRESS__
#define SAMPLE(whole, sanitized) (sanitized)
#else
#define SAMPLE(whole, sanitized) (whole)
#endif
