module {
  demo.pair 1,2
}

