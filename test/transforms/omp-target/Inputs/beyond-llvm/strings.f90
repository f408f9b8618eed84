! Strings whose length is known only at run time reach the region whole, and are its own.
program strings
  implicit none
  character(len=20) :: text = "abcdefghijklmnopqrst"
  if (last(text) /= ichar("t") .or. text(1:1) /= "a") error stop 1
  if (last(text(:2)) /= ichar("b") .or. last("") /= 0) error stop 2
  if (last_wide(4_"wide characters") /= ichar("s")) error stop 3
  if (automatic(30) /= 30 * ichar("x")) error stop 4
  print *, "PASS"
contains
  integer function last(text) result(code)
    character(*) :: text
    code = 0
    !$omp target map(tofrom: code)
    if (len(text) > 0) then
      code = ichar(text(len(text):))
      text(1:1) = "!"
    end if
    !$omp end target
  end function

  integer function last_wide(text) result(code)
    character(kind=4, len=*) :: text
    !$omp target map(from: code)
    code = ichar(text(len(text):))
    !$omp end target
  end function

  integer function automatic(n) result(total)
    integer :: n, i
    character(len=n) :: text
    text = repeat("x", n)
    total = 0
    !$omp target map(tofrom: total) nowait
    do i = 1, n
      total = total + ichar(text(i:i))
    end do
    !$omp end target
    text = ""
    !$omp taskwait
  end function
end program
