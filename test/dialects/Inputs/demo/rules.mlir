// expected-error @below {{must start above zero}}
demo.pair 0, 1

// -----

// expected-error @below {{is too large}}
demo.pair 100, 200
