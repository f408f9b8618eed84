// Inputs that the rules of the table refuse, in the order of those rules.
// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error @below {{repeated DLTI key: "a"}}
func.func private @f() attributes {dlti.dl_spec = #dlti.dl_spec<"a" = 1, "a" = 2>}

// -----

// expected-error @below {{repeated DLTI key: "a"}}
func.func private @f() attributes {dlti.map = #dlti.map<"a" = 1, "a" = 2>}

// -----

// expected-error @below {{repeated DLTI key: "a"}}
func.func private @f() attributes {device = #dlti.target_device_spec<"a" = 1, "a" = 2>}
