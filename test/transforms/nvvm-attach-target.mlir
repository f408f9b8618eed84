// A target is added once, after those that are there.
// RUN: opt %s --nvvm-attach-target --nvvm-attach-target | FileCheck %s
// CHECK: gpu.module @first [#nvvm.target]
// CHECK: gpu.module @second [#nvvm.target<O = 1>, #nvvm.target]

// RUN: opt %s --nvvm-attach-target='module=^f O=3 chip=sm_90 features=+ptx80 fast ftz l=a.bc,b.bc ptxas-cmd-options="-v --warn-on-spills"' \
// RUN:   | FileCheck %s --check-prefix=OPTIONS
// OPTIONS:      @first [#nvvm.target<O = 3, chip = "sm_90", features = "+ptx80",
// OPTIONS-SAME:   flags = {fast, ftz, "ptxas-cmd-options" = ["-v", "--warn-on-spills"]}, link = ["a.bc", "b.bc"]>]
// OPTIONS:      @second [#nvvm.target<O = 1>]

// RUN: not opt %s --nvvm-attach-target=O=7 2>&1 | FileCheck %s --check-prefix=LEVEL
// LEVEL: option 'O' takes 0|1|2|3, not '7'

// RUN: not opt %s --nvvm-attach-target=chip=pascal 2>&1 | FileCheck %s --check-prefix=CHIP
// CHIP: error: Minimum NVVM target SM version is sm_20, and @first is for 'pascal'
gpu.module @first {}
gpu.module @second [#nvvm.target<O = 1>] {}
