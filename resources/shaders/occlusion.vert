#include "prefilter.vert"
