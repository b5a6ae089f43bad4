"""From a framed photograph to its maps: engines, tiling, sampling."""

METHOD_VERSION = 4
