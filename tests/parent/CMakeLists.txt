# A project that takes citedex by FetchContent. tests/program/test_install.py checks what it inherits, and
# scripts/test-fetched builds and runs it.
cmake_minimum_required(VERSION 3.22)
project(parent VERSION 1.0 LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
enable_testing()

include(FetchContent)
FetchContent_Declare(citedex GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(citedex)

# citedex's own build has a target of this name too.
add_executable(find_papers ../../api/example/find_papers.cpp)
target_link_libraries(find_papers PRIVATE citedex::citedex)

install(TARGETS find_papers)
install(TARGETS citedex-pdf DESTINATION libexec/citedex)
