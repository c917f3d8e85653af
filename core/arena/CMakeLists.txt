cinque_add_library(cinque_arena
  fingerprint.cpp
  folder/journal.cpp
  folder/match_folder.cpp
  folder/merge.cpp
  folder/terms_file.cpp
  forfeit_log.cpp
  jobs.cpp
  lineup.cpp
  match.cpp
  match_control.cpp
  match_session.cpp
  openings/book.cpp
  openings/book_maker.cpp
  play_game.cpp
  played_game.cpp
  report/csv_report.cpp
  report/findings.cpp
  report/json_report.cpp
  report/progress.cpp
  report/text_report.cpp
  schedule.cpp
  scoreboard.cpp
  setup.cpp
  statistics/elo.cpp
  statistics/elo_curve.cpp
  statistics/likelihood.cpp
  statistics/ratings.cpp
  statistics/sprt.cpp
  terms.cpp
  PUBLIC cinque_players cinque_records
  PRIVATE Boost::headers nlohmann_json::nlohmann_json)

cinque_embed(cinque_arena default_openings "${PROJECT_SOURCE_DIR}/resources/openings/default.txt")
