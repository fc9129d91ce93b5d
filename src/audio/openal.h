/* openal.h: OpenAL Soft's headers, with its extensions as plain functions. */
#pragma once

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>
