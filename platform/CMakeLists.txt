citedex_library(citedex_platform PRIVATE ${CMAKE_DL_LIBS})
