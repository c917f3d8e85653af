# It starts from samples/protocol/, with protocol.dict.
cinque_add_fuzzer(fuzz_protocol
  fuzz_protocol.cpp
  LINK cinque_players)
