! Absent optional arguments of each kind, however the region comes by them. `present` tells the truth in a region.
program optionals
  implicit none
  if (asked() /= 0 .or. asked(1, 2d0, (3d0, 0d0), "d") /= 106) error stop 1
  if (mapped() /= -1 .or. mapped(4, [5, 6]) /= 10) error stop 2
  if (handed_on() /= -1 .or. handed_on(7) /= 7) error stop 3
  if (deferred() /= -1 .or. deferred(8) /= 8) error stop 4
  if (named() /= -1 .or. named("abcdefghijk") /= ichar("k")) error stop 5
  block
    interface
      integer function hosted(n)
        integer, optional :: n
      end function
    end interface
    if (hosted() /= -1 .or. hosted(9) /= 9) error stop 6
  end block
  print *, "PASS"
contains
  integer function asked(n, x, z, letter) result(total)
    integer, optional :: n
    real(8), optional :: x
    complex(8), optional :: z
    character, optional :: letter
    total = 0
    !$omp target map(tofrom: total)
    if (present(n)) total = total + n
    if (present(x)) total = total + int(x)
    if (present(z)) total = total + int(z)
    if (present(letter)) total = total + ichar(letter)
    !$omp end target
  end function

  integer function mapped(n, list) result(total)
    integer, optional :: n, list(2)
    logical :: given
    given = present(n)
    !$omp target map(to: n, list) map(from: total)
    total = -1
    if (given) total = n + list(2)
    !$omp end target
  end function

  integer function or_default(n)
    !$omp declare target
    integer, optional :: n
    or_default = -1
    if (present(n)) or_default = n
  end function

  integer function handed_on(n) result(total)
    integer, optional :: n
    !$omp target map(from: total)
    total = or_default(n)
    !$omp end target
  end function

  integer function deferred(n) result(total)
    integer, optional :: n
    !$omp target map(from: total) nowait
    total = -1
    if (present(n)) total = n
    !$omp end target
    !$omp taskwait
  end function

  integer function named(text) result(total)
    character(*), optional :: text
    !$omp target map(from: total)
    total = -1
    if (present(text)) total = ichar(text(11:11))
    !$omp end target
  end function
end program

integer function hosted(n) result(total)
  integer, optional :: n
  call inner
contains
  subroutine inner
    logical :: given
    given = present(n)
    !$omp target map(from: total) depend(out: given)
    total = -1
    if (given) total = n
    !$omp end target
  end subroutine
end function
