cinque_add_library(cinque_tasks
  background_task.cpp
  PUBLIC cinque_text)
