! Declared mappers: named and default, one inside another, on single records, arrays and sections of them.
! Needs OpenMP 5.2.
module meshes
  implicit none
  type :: field
    integer :: length
    real(8), allocatable :: values(:)
  end type
  type :: patch
    integer :: id
    type(field) :: density
    real(8) :: corners(4)
  end type
  type :: tally
    integer :: scale
    integer :: bins(6)
    integer :: scratch(100)
  end type
  !$omp declare mapper(field :: f) map(f%length, f%values)
  !$omp declare mapper(whole: patch :: p) map(to: p%id) map(tofrom: p%density, p%corners(2:3))
  !$omp declare mapper(counted: tally :: t) map(to: t%scale) map(tofrom: t%bins)
contains
  subroutine fill(f, length)
    type(field), intent(out) :: f
    integer, intent(in) :: length
    f%length = length
    allocate(f%values(length))
    f%values = length
  end subroutine
end module

program mesh
  use meshes
  implicit none
  type(field) :: pressure, levels(3)
  type(patch) :: tile
  type(tally) :: tallies(4)
  type(tally), allocatable :: spare(:)
  real(8) :: total
  integer :: i, j

  call fill(pressure, 5)
  !$omp target teams distribute parallel do
  do i = 1, 5
    pressure%values(i) = pressure%values(i) * i
  end do
  total = 0
  !$omp target map(to: pressure) map(tofrom: total)
  do i = 1, pressure%length
    total = total + pressure%values(i)
  end do
  !$omp end target
  print *, total
  if (total /= 75) error stop 1

  do i = 1, 3
    call fill(levels(i), 2 * i)
  end do
  !$omp target map(tofrom: levels)
  do j = 1, 3
    do i = 1, levels(j)%length
      levels(j)%values(i) = levels(j)%values(i) + i
    end do
  end do
  !$omp end target
  print *, (sum(levels(j)%values), j = 1, 3)
  if (sum(levels(3)%values) /= 57) error stop 2

  tile%id = 7
  tile%corners = 0
  call fill(tile%density, 3)
  !$omp target map(mapper(whole), tofrom: tile)
  tile%density%values(2) = tile%id
  tile%corners(3) = tile%density%length
  !$omp end target
  print *, tile%density%values, tile%corners
  if (sum(tile%density%values) /= 13 .or. sum(tile%corners) /= 3) error stop 3

  tallies = [(tally(i, 1, 0), i = 1, 4)]
  spare = tallies
  !$omp target map(mapper(counted), tofrom: tallies(2:3), spare)
  do j = 2, 3
    tallies(j)%bins(j) = tallies(j)%scale * 10
    spare(j + 1)%bins(1) = spare(j + 1)%scale
  end do
  !$omp end target
  print *, (sum(tallies(j)%bins), sum(spare(j)%bins), j = 1, 4)
  if (sum(tallies(3)%bins) /= 35 .or. sum(spare(4)%bins) /= 9) error stop 4
  print *, "PASS"
end program
