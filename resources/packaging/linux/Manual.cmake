# Run at build time: writes the man page of PROGRAM to OUTPUT, from what its --help says.

cmake_minimum_required(VERSION 3.25)

# Sets summary, usage, entries, example and commands, all but the last in roff.
function(read_help)
  execute_process(COMMAND "${PROGRAM}" ${ARGN} --help
    OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)

  set(commands "")
  if(help MATCHES "\n(Subcommands|SUBCOMMANDS):(\n[^\n]+)+")
    string(REPLACE "${CMAKE_MATCH_0}" "" rest "${help}")
    string(REGEX MATCHALL "\n  [a-z][a-z-]*" commands "${CMAKE_MATCH_0}")
    list(TRANSFORM commands STRIP)
    set(help "${rest}")
  endif()

  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX REPLACE " +\n" "\n" help "${help}")
  if(NOT help MATCHES "^([^\n]+)\n+(Usage: )?([^\n]+)(\n.*)\nExample:\n *([^\n]+)")
    message(FATAL_ERROR "The help of ${PROGRAM} ${ARGN} has an unknown layout:\n${help}")
  endif()
  set(summary "${CMAKE_MATCH_1}")
  set(usage "${CMAKE_MATCH_3}")
  set(entries "${CMAKE_MATCH_4}")
  set(example "${CMAKE_MATCH_5}")

  # An entry is a name and, after a gap or far to the right on the next lines, its meaning.
  string(REGEX REPLACE "\n[A-Za-z]+:" "" entries "${entries}")
  string(REGEX REPLACE "(\n +\\\\-.,) *" "\\1 " entries "${entries}")
  string(REGEX REPLACE "([^ \n])  +" "\\1\n\\\\&" entries "${entries}")
  string(REPEAT " " 20 far)
  string(REGEX REPLACE "\n${far} *" "\n\\\\&" entries "${entries}")
  string(REGEX REPLACE "\n +" "\n.TP\n.B " entries "${entries}")
  string(REGEX REPLACE "\n+" "\n" entries "${entries}\n")
  return(PROPAGATE summary usage entries example commands)
endfunction()

cmake_path(GET PROGRAM FILENAME name)
string(TOUPPER "${name}" title)
read_help()
set(page ".TH ${title} 1 ${DAY} \"Cinque ${VERSION}\"
.SH NAME\n${name} \\- ${summary}
.SH SYNOPSIS\n${usage}
.SH OPTIONS${entries}.SH EXAMPLE\n${example}\n")

if(commands)
  string(APPEND page ".SH COMMANDS\n")
endif()
foreach(command IN LISTS commands)
  read_help(${command})
  string(APPEND page ".SS ${usage}\n${summary}.${entries}.PP\nExample: ${example}\n")
endforeach()

file(READ "${CMAKE_CURRENT_LIST_DIR}/manual-end.roff" end)
file(WRITE "${OUTPUT}" "${page}${end}")
