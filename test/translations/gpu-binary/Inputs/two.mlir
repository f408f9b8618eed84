gpu.module @first [#nvvm.target<chip = "sm_80">] {
  llvm.func @one() attributes {nvvm.kernel} {
    llvm.return
  }
}
gpu.module @second <#gpu.select_object<1>> [#nvvm.target<chip = "sm_80">, #nvvm.target<O = 0, chip = "sm_90", flags = {"ptxas-cmd-options" = ["-own"]}>] {
  llvm.func @two() attributes {nvvm.kernel} {
    llvm.return
  }
}
