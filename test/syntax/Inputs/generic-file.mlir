#numbers = [1, -2.5 : f32]
!pair = tuple<i1, index>
%a:2, %b = "demo.first"() <{mode = "fast"}> {numbers = #numbers, data = dense_resource<blob> : tensor<1xi8>} : () -> (i1, i1, !pair)
"demo.second"(%a#1, %b) ({
  "demo.jump"()[^next] : () -> () loc(#place)
^next(%x: i32 loc("x"), %y: f32):
  "demo.end"(%x) () : (i32) -> ()
}, {
}) {last} : (i1, !pair) -> ()
#place = loc("file.cu":1:2)
{-#
  dialect_resources: {builtin: {blob: "0x0100000007"}}
#-}
