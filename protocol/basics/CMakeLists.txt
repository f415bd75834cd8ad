pentad_library(basics SOURCES cell_names.cpp text.cpp USES fmt::fmt)
