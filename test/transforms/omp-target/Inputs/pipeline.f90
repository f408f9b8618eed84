! Deferred regions ordered by depend, with private data, conditions and declare target variables.
! Needs delayed privatization.
! IR keeps locations.
module stages
  implicit none
  integer :: launches = 0
  !$omp declare target link(launches)
  integer :: lookup(8) = [1, 1, 2, 3, 5, 8, 13, 21]
  !$omp declare target link(lookup)
  integer :: bias = 100
  !$omp declare target(bias)
end module

program pipeline
  use stages
  implicit none
  integer :: slabs(8, 4), sums(4), window(3), i, slab, scratch
  integer :: work(4)
  character(len=6) :: label

  !$omp parallel
  !$omp single
  !$omp target map(from: slabs(:, 1:2)) depend(out: slabs) nowait
  do i = 1, 8
    slabs(i, 1) = i
    slabs(i, 2) = 2 * i
  end do
  !$omp end target
  !$omp target map(tofrom: slabs) depend(inout: slabs) nowait
  do i = 1, 8
    slabs(i, 3) = slabs(i, 1) + slabs(i, 2)
    slabs(i, 4) = 2 * slabs(i, 2)
  end do
  !$omp end target
  !$omp target teams distribute map(to: slabs) map(from: sums) depend(in: slabs) private(scratch)
  do slab = 1, 4
    scratch = 0
    do i = 1, 8
      scratch = scratch + slabs(i, slab)
    end do
    sums(slab) = scratch
  end do
  !$omp end single
  !$omp end parallel
  print *, sums
  if (any(sums /= [36, 72, 108, 144])) error stop 1

  window = [1, 2, 3]
  work = [4, 5, 6, 7]
  do slab = 1, 4
    !$omp target if(mod(slab, 2) == 0) firstprivate(window, work) private(scratch) map(tofrom: sums(slab:slab))
    scratch = window(2) + work(slab)
    window(2) = 0
    work(4) = 0
    sums(slab) = scratch
    !$omp end target
  end do
  print *, sums
  if (any(sums /= [6, 7, 8, 9]) .or. window(2) /= 2 .or. work(4) /= 7) error stop 2

  label = "absent"
  !$omp target map(tofrom: launches, label) map(to: lookup)
  launches = launches + lookup(7) + bias
  label(1:1) = "A"
  !$omp end target
  print *, launches, label
  if (launches /= 113 .or. label /= "Absent") error stop 3
  print *, "PASS"
end program
