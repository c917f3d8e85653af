cinque_add_library(cinque_text
  message.cpp
  strings.cpp
  version.cpp
  PUBLIC Cinque::sdk
  PRIVATE Boost::headers fmt::fmt-header-only)
target_compile_definitions(cinque_text PRIVATE CINQUE_VERSION="${PROJECT_VERSION}")
