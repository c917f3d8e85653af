// The books are in core/openings. Include that header in new code.
#pragma once

#include "core/openings/book.hpp"
