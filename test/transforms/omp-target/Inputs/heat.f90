! A stencil in nested data regions, with halo updates, swapped pointers and a module's allocatable on the device.
! Has debug information.
! IR keeps locations.
module plate
  implicit none
  integer, parameter :: nx = 8, ny = 6
  real(8) :: weights(2) = [0.5d0, 0.125d0]
  !$omp declare target(weights)
  real(8), allocatable :: source(:, :)
contains
  subroutine sweep(old, new, rows)
    real(8), intent(in) :: old(0:, 0:)
    real(8), intent(inout) :: new(0:, 0:)
    integer, intent(in) :: rows
    integer :: i, j
    !$omp target teams distribute parallel do collapse(2) num_teams(2) thread_limit(rows)
    do j = 1, rows
      do i = 1, nx
        new(i, j) = weights(1) * old(i, j) + source(i, j) &
          + weights(2) * (old(i - 1, j) + old(i + 1, j) + old(i, j - 1) + old(i, j + 1))
      end do
    end do
  end subroutine
end module

program heat
  use plate
  implicit none
  real(8), pointer :: now(:, :), next(:, :), swap(:, :)
  real(8) :: expected(0:nx + 1, 0:ny + 1), columns(ny), block(3, 4, 5)
  integer :: i, j, step

  allocate(now(0:nx + 1, 0:ny + 1), next(0:nx + 1, 0:ny + 1), source(nx, ny))
  now = 0; next = 0; expected = 0; source = 0
  source(3, 2) = 8

  !$omp target data map(to: source)
  call evolve(now, next)
  !$omp end target data
  do step = 1, 4
    expected(:, 0) = step
    expected(1:nx, 1:ny) = expected(1:nx, 1:ny) / 2 + source + (expected(0:nx - 1, 1:ny) + expected(2:, 1:ny) &
      + expected(1:nx, 0:ny - 1) + expected(1:nx, 2:)) / 8
  end do
  print *, sum(now(1:nx, 1:ny))
  if (any(now(1:nx, 1:ny) /= expected(1:nx, 1:ny))) error stop 1

  swap => now; now => next; next => swap
  columns = -1
  !$omp target teams distribute map(to: next(:, 1:ny)) map(tofrom: columns)
  do j = ny, 1, -2
    columns(j) = 0
    do i = 1, nx
      columns(j) = columns(j) + next(i, j)
    end do
  end do
  if (any(columns(2::2) /= sum(expected(1:nx, 2:ny:2), dim=1)) .or. any(columns(1::2) /= -1)) error stop 2

  block = 1
  !$omp target parallel do num_threads(3) map(tofrom: block(:, :, 2:4))
  do j = 2, 4
    block(2, 3, j) = j
  end do
  print *, sum(block)
  if (sum(block) /= 66) error stop 3
  !$omp target teams distribute map(tofrom: block)
  do j = 1, 5
    !$omp parallel do
    do i = 1, 4
      block(1, i, j) = 0
    end do
  end do
  if (sum(block) /= 46) error stop 4
  print *, "PASS"
contains
  subroutine evolve(a, b)
    real(8), intent(inout) :: a(0:nx + 1, 0:ny + 1), b(0:nx + 1, 0:ny + 1)
    integer :: step
    !$omp target data map(tofrom: a)
    !$omp target data map(to: b)
    do step = 1, 3, 2
      a(:, 0) = step
      b(:, 0) = step + 1
      !$omp target update to(a(:, 0), b(:, 0))
      call sweep(a, b, ny)
      call sweep(b, a, ny)
    end do
    !$omp end target data
    !$omp end target data
  end subroutine
end program
