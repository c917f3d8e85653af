cinque_add_tests(proof_tests
  checker_test.cpp
  generator_test.cpp
  strategy_test.cpp
  LINK cinque_proof_checker cinque_proof_generator)
target_compile_definitions(proof_tests PRIVATE
  CINQUE_CHECKED_FILE="${PROJECT_SOURCE_DIR}/plugins/perfect/checked.sha256")
