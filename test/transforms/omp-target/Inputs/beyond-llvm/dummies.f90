! By-copy captures that do not go in the bits of a pointer: an absent optional, and a string of assumed length.
program dummies
  implicit none
  real :: results(2) = 0, scale = 4
  call measure(results, "abc", scale)
  call measure(results, "abc")
  if (any(results /= [4, ichar("c")]) .or. scale /= 4) error stop 1
  print *, "PASS"
contains
  subroutine measure(results, text, scale)
    real :: results(2)
    character(*) :: text
    real, optional :: scale
    !$omp target map(tofrom: results)
    if (present(scale)) then
      results(1) = scale
      scale = 0
    else
      results(2) = ichar(text(3:3))
    end if
    !$omp end target
  end subroutine
end program
