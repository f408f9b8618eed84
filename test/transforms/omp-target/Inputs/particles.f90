! Arrays of derived types: plain records, sections of them, nested members, and records with allocatable members.
module bodies
  implicit none
  type :: vector
    real(8) :: x, y, z
  end type
  type :: particle
    integer(2) :: species
    type(vector) :: position, velocity
    logical :: alive
  end type
  type :: cell
    integer :: count
    real(8), allocatable :: charges(:)
  end type
  type :: domain
    integer(1) :: rank
    type(vector) :: gravity
    real(4) :: walls(2, 3)
    type(cell) :: halo
    real(8), pointer :: field(:, :) => null()
  end type
contains
  pure type(vector) function advanced(from, by, dt)
    !$omp declare target
    type(vector), intent(in) :: from, by
    real(8), intent(in) :: dt
    advanced = vector(from%x + dt * by%x, from%y + dt * by%y, from%z + dt * by%z)
  end function
end module

program particles
  use bodies
  implicit none
  type(particle), allocatable :: swarm(:)
  type(particle) :: probes(3, 4)
  type(cell) :: cells(3)
  type(cell), allocatable :: grid(:)
  type(domain) :: box
  real(8) :: dt, total
  integer :: i, j, step

  allocate(swarm(0:15))
  do i = 0, 15
    swarm(i) = particle(int(mod(i, 3), 2), vector(i, 0, 64), vector(1, i, 0), i /= 5)
  end do
  box%gravity = vector(0, 0, -2)
  box%walls = 10
  dt = 0.5
  !$omp target enter data map(to: swarm)
  do step = 1, 4
    !$omp target teams distribute parallel do map(to: box%gravity)
    do i = 0, 15
      if (swarm(i)%alive) then
        swarm(i)%velocity = advanced(swarm(i)%velocity, box%gravity, dt)
        swarm(i)%position = advanced(swarm(i)%position, swarm(i)%velocity, dt)
      end if
    end do
  end do
  !$omp target exit data map(from: swarm)
  print *, sum(swarm%position%x), sum(swarm%position%y), sum(swarm%position%z)
  if (sum(swarm%position%z) /= 16 * 64 - 15 * 5) error stop 1

  probes = swarm(1)
  !$omp target map(tofrom: probes(:, 2:3), box%gravity%z, box%walls(:, 2:3)) map(to: swarm(4:7))
  do j = 2, 3
    do i = 1, 3
      probes(i, j)%species = swarm(3 + i)%species + 10_2
    end do
    box%walls(2, j) = j
  end do
  box%gravity%z = -9
  !$omp end target
  print *, sum(probes%species), sum(box%walls), box%gravity%z
  if (sum(probes%species) /= 72 .or. sum(box%walls) /= 45 .or. box%gravity%z /= -9) error stop 2

  allocate(box%halo%charges(6), box%field(-1:2, 3))
  box%halo%charges = 3
  box%field = 1
  !$omp target map(to: box%halo%charges(2:5)) map(tofrom: box%field)
  do i = -1, 2
    box%field(i, 2) = box%halo%charges(i + 3) * i
  end do
  !$omp end target
  print *, sum(box%field)
  if (sum(box%field) /= 14) error stop 3

  allocate(grid(4))
  do i = 1, 4
    grid(i)%count = i
    allocate(grid(i)%charges(i))
    grid(i)%charges = i
  end do
  cells = grid(1:3)
  total = 0
  !$omp target map(tofrom: cells, grid, total)
  do i = 1, 3
    do j = 1, cells(i)%count
      cells(i)%charges(j) = cells(i)%charges(j) + grid(i + 1)%charges(j)
      total = total + cells(i)%charges(j)
    end do
    grid(i)%charges(1) = 0
  end do
  !$omp end target
  print *, total, cells(3)%charges, grid(2)%charges
  if (total /= 34 .or. any(cells(3)%charges /= 7) .or. any(grid(2)%charges /= [0, 2])) error stop 4
  print *, "PASS"
end program
