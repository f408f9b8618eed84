// RUN: opt %s --split-input-file | FileCheck %s
// RUN: opt %s --split-input-file --mlir-print-op-generic | opt --split-input-file | FileCheck %s

// An entry prints as a pair, however it was written.
// CHECK: module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little", "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>, dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cores" = 4 : i32>>} {
// CHECK: func.func private @f() attributes {entry = #dlti.dl_entry<"alone", 1 : i64>, none = #dlti.dl_spec<>}
module attributes {
  dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<i64, dense<64> : vector<2xi64>>, "dlti.endianness" = "little",
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>,
  dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cores" = 4 : i32>>
} {
  func.func private @f() attributes {entry = #dlti.dl_entry<"alone", 1>, none = #dlti.dl_spec<>}
}
