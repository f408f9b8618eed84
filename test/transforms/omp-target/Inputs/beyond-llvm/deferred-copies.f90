! A deferred region sees each firstprivate variable as it was when the region was met.
! Needs delayed privatization.
! Needs OpenMP 5.2.
module copies
  use iso_c_binding
  implicit none
  integer :: gate
  interface
    subroutine nap(microseconds) bind(c, name="usleep")
      import
      !$omp declare target
      integer(c_int), value :: microseconds
    end subroutine
  end interface
contains
  subroutine run(shaped, text, extra)
    integer :: shaped(:), fixed(3), total
    integer, optional :: extra
    integer, allocatable :: grown(:)
    character(*) :: text
    complex(8) :: z
    grown = [1, 2]
    shaped = 10
    fixed = 100
    z = 1000
    text = "a"
    !$omp target depend(out: gate) nowait
    call nap(200000)
    !$omp end target
    !$omp target firstprivate(grown, shaped, fixed, z, text) map(from: total) depend(in: gate) nowait
    total = grown(2) + shaped(2) + fixed(3) + int(z) + ichar(text(1:1))
    if (present(extra)) total = total + extra
    !$omp end target
    deallocate(grown)
    shaped = 0
    fixed = 0
    z = 0
    text = ""
    !$omp taskwait
    if (total /= 1112 + ichar("a")) error stop 1
  end subroutine
end module

program deferred_copies
  use copies
  integer :: shaped(2)
  character(12) :: text
  !$omp parallel num_threads(2)
  !$omp single
  call run(shaped, text)
  !$omp end single
  !$omp end parallel
  print *, "PASS"
end program
