cmake_minimum_required(VERSION 3.20)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Release plays well; Debug is for a debugger")
project(starter LANGUAGES CXX)

find_package(Cinque 1 REQUIRED)
cinque_add_plugin(starter player.cpp)
