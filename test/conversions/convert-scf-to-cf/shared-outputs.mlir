// RUN: opt %s --convert-scf-to-cf --verify-diagnostics

func.func @on_tensors(%t: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @below {{failed to legalize operation 'scf.forall' that was explicitly marked illegal: it has shared outputs; bufferize it first}}
  %r = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {}
  }
  return %r : tensor<4xf32>
}
