! Deferred regions that start after the procedure that made them has returned, and its frame has been used again.
module queued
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
  subroutine fill(column, n, text)
    integer :: column(:), n, factor, i
    character(*) :: text
    factor = 10 * n
    !$omp target parallel do map(from: column) depend(in: gate) nowait
    do i = 1, size(column)
      column(i) = factor + i + ichar(text(1:1))
    end do
  end subroutine

  subroutine scribble
    integer, volatile :: junk(2000)
    junk = -1
  end subroutine

  subroutine run
    integer :: table(4, 3), n
    character :: letter
    !$omp target depend(out: gate) nowait
    call nap(200000)
    !$omp end target
    do n = 1, 3
      letter = achar(n)
      call fill(table(:, n), n, letter)
      call scribble
    end do
    !$omp taskwait
    if (any(sum(table, dim=1) /= [54, 98, 142])) error stop 1
  end subroutine
end module

program frames
  use queued
  call run
  !$omp parallel num_threads(2)
  !$omp single
  call run
  !$omp end single
  !$omp end parallel
  print *, "PASS"
end program
