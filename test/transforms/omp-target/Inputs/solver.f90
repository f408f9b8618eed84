! Conjugate gradients on a sparse matrix in allocatable arrays, with kernels over assumed-shape dummies.
module sparse
  implicit none
  type :: matrix
    integer :: rows
    integer, allocatable :: starts(:), columns(:)
    real(8), allocatable :: values(:)
  end type
contains
  subroutine laplacian(a, n)
    type(matrix), intent(out) :: a
    integer, intent(in) :: n
    integer :: i, j, k
    a%rows = n
    allocate(a%starts(n + 1), a%columns(3 * n - 2), a%values(3 * n - 2))
    k = 1
    do i = 1, n
      a%starts(i) = k
      do j = max(i - 1, 1), min(i + 1, n)
        a%columns(k) = j
        a%values(k) = merge(2, -1, i == j)
        k = k + 1
      end do
    end do
    a%starts(n + 1) = k
  end subroutine

  subroutine multiply(a, x, y)
    type(matrix), intent(in) :: a
    real(8), intent(in) :: x(:)
    real(8), intent(out) :: y(:)
    integer :: i, k, n
    real(8) :: row
    n = a%rows
    !$omp target teams distribute parallel do private(k, row) map(to: a%starts, a%columns, a%values, x) map(from: y)
    do i = 1, n
      row = 0
      do k = a%starts(i), a%starts(i + 1) - 1
        row = row + a%values(k) * x(a%columns(k))
      end do
      y(i) = row
    end do
  end subroutine

  real(8) function dot(x, y) result(total)
    real(8), intent(in) :: x(:), y(:)
    integer :: i
    total = 0
    !$omp target teams distribute parallel do reduction(+: total) map(to: x, y)
    do i = 1, size(x)
      total = total + x(i) * y(i)
    end do
  end function

  subroutine combine(n, alpha, x, beta, y)
    integer, intent(in) :: n
    real(8), value :: alpha, beta
    real(8), intent(in) :: x(n)
    real(8), intent(inout) :: y(n)
    integer :: i
    !$omp target teams distribute parallel do simd map(to: x) map(tofrom: y)
    do i = 1, n
      y(i) = alpha * x(i) + beta * y(i)
    end do
  end subroutine
end module

program solver
  use sparse
  implicit none
  integer, parameter :: n = 12
  type(matrix) :: a
  real(8), allocatable :: x(:), r(:), p(:), q(:)
  real(8) :: rho, previous, alpha
  integer :: i, step

  call laplacian(a, n)
  allocate(x(n), r(n), p(n), q(n))
  x = 0; r = 1; p = 1; q = 0
  !$omp target data map(tofrom: x) map(to: r, p) map(alloc: q)
  rho = dot(r, r)
  do step = 1, n
    call multiply(a, p, q)
    alpha = rho / dot(p, q)
    call combine(n, alpha, p, 1.0d0, x)
    call combine(n, -alpha, q, 1.0d0, r)
    previous = rho
    rho = dot(r, r)
    if (rho < 1d-16) exit
    call combine(n, 1.0d0, r, rho / previous, p)
  end do
  !$omp end target data

  print *, step, nint(x)
  if (any(abs(x - [(i * (n + 1 - i) / 2, i = 1, n)]) > 1d-8)) error stop 1
  print *, "PASS"
end program
