cinque_add_library(cinque_arena
  book_maker.cpp
  entries.cpp
  fingerprint.cpp
  folder/growth.cpp
  folder/journal.cpp
  folder/match_folder.cpp
  folder/merge.cpp
  folder/past_matches.cpp
  folder/plan_json.cpp
  folder/replacement.cpp
  folder/stored_order.cpp
  folder/terms_file.cpp
  forfeit_line.cpp
  forfeit_log.cpp
  game_filter.cpp
  jobs.cpp
  match.cpp
  match_book.cpp
  match_control.cpp
  match_feed.cpp
  match_form.cpp
  match_session.cpp
  naming.cpp
  opening_turn.cpp
  pinned_players.cpp
  play_game.cpp
  played_game.cpp
  quantities.cpp
  report/csv_report.cpp
  report/elo_axis.cpp
  report/findings.cpp
  report/html.cpp
  report/json_report.cpp
  report/match_page.cpp
  report/progress.cpp
  report/swap2_words.cpp
  report/svg_plots.cpp
  report/tables.cpp
  report/text_report.cpp
  report/thought_words.cpp
  result_counter.cpp
  schedule.cpp
  setup.cpp
  statistics/elo.cpp
  statistics/elo_curve.cpp
  statistics/likelihood.cpp
  statistics/ratings.cpp
  statistics/sprt.cpp
  terms.cpp
  PUBLIC cinque_openings cinque_players cinque_records cinque_tasks
  PRIVATE cinque_storage Boost::headers fmt::fmt-header-only nlohmann_json::nlohmann_json)

cinque_embed(cinque_arena match_page_script "${PROJECT_SOURCE_DIR}/resources/match_page/replay.js")
cinque_embed(cinque_arena match_page_style "${PROJECT_SOURCE_DIR}/resources/match_page/style.css")
