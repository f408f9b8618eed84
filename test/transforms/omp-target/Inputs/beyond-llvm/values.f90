! Values that LLVM's own launches get wrong: a loop's index in a deferred region, a short string, and `link` variables
! that are allocatable or mapped in part. Also a firstprivate allocatable, which NVPTX cannot compile.
! Needs delayed privatization.
module linked
  implicit none
  integer, allocatable :: counts(:)
  integer :: table(6) = 1
  !$omp declare target link(counts, table)
end module

program values
  use linked
  implicit none
  integer :: slabs(8, 4), slab, i, code
  integer, allocatable :: work(:)
  character(len=6) :: word

  !$omp parallel num_threads(2)
  !$omp single
  do slab = 1, 4
    !$omp target map(from: slabs(:, slab)) depend(inout: slabs) nowait
    do i = 1, 8
      slabs(i, slab) = i * slab
    end do
    !$omp end target
  end do
  !$omp end single
  !$omp end parallel
  if (any(sum(slabs, dim=1) /= [36, 72, 108, 144])) error stop 1

  word = "hello!"
  !$omp target map(from: code)
  code = ichar(word(6:6))
  word(1:1) = "j"
  !$omp end target
  if (code /= ichar("!") .or. word /= "hello!") error stop 2

  counts = [1, 2, 3]
  !$omp target map(tofrom: counts, table(4:6))
  counts(2) = 20
  table(6) = counts(3)
  !$omp end target
  if (sum(counts) /= 24 .or. sum(table) /= 8) error stop 3
  work = counts
  !$omp target firstprivate(work) map(from: code)
  work(1) = 100
  code = work(1) + work(2)
  !$omp end target
  if (code /= 120 .or. work(1) /= 1) error stop 4
  print *, "PASS"
end program
