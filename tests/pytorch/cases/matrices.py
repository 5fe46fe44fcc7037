"""Factorisations, solvers and functions of matrices."""

import torch
from support import RunTime, case, ints, raises, rand
from torch.testing import assert_close

C, F64, INF = torch.complex64, torch.float64, float("inf")
SINGULAR = torch.tensor([[1.0, 2.0, 0.0], [2.0, 4.0, 0.0], [1.0, 2.0, 3.0]])


def near(name, *args, **kwargs):
    """PyTorch factorises in f32, so its own error is larger than the usual tolerance."""
    case(name, *args, tolerance=2e-4, **kwargs)


def regular(*shape, dtype=torch.float32):
    return rand(*shape, dtype=dtype) + 4 * torch.eye(shape[-1]).flip(0)


def positive(*shape, dtype=torch.float32):
    x = rand(*shape, dtype=dtype)
    return x @ x.mH + torch.eye(shape[-1])


def assert_near(got, wanted):
    assert_close(got, wanted.to(got.dtype), rtol=1e-4, atol=1e-4)


def assert_orthonormal(q):
    assert_near(q.mH @ q, torch.eye(q.shape[-1]).expand(*q.shape[:-2], -1, -1))


def is_eigh_of(a):
    def check(values, vectors):
        assert_near(values, torch.linalg.eigvalsh(a))
        assert_orthonormal(vectors)
        assert_near(vectors * values.unsqueeze(-2) @ vectors.mH, a)

    return check


def is_svd_of(a, gives_v=False):
    def check(u, values, vh):
        vh, count = vh.mH if gives_v else vh, values.shape[-1]
        assert_near(values, torch.linalg.svdvals(a))
        assert_orthonormal(u)
        assert_orthonormal(vh.mH)
        assert_near(u[..., :count] * values.unsqueeze(-2) @ vh[..., :count, :], a)

    return check


near("linalg_matrix_power", regular(2, 3, 3), -3)
case("linalg_matrix_power", ints(-2, 3, 3, 3), 0)
near("matrix_power", regular(3, 3), RunTime(-5))
case("linalg_matrix_exp", rand(2, 4, 4, dtype=F64) * torch.tensor([0.01, 5]).view(2, 1, 1))
near("matrix_exp", rand(3, 3, dtype=C))
case("linalg_vander", ints(-3, 4, 2, 3, dtype=torch.int32), N=4)
case("vander", rand(3))

near("linalg_lu_factor_ex", torch.stack([SINGULAR, regular(3, 3)]))
near("linalg_lu_factor", rand(2, 3, 5, dtype=C))
case("_lu_with_info", rand(120, 110, dtype=F64))
case("_lu_with_info", SINGULAR)
near("linalg_lu", rand(2, 5, 3))
case("lu_unpack", *torch.linalg.lu_factor(rand(3, 4)), False, True)
raises("linalg_lu_factor", SINGULAR, result=(SINGULAR, ints(0, 1, 3, dtype=torch.int32)), reason="singular")
near("_linalg_det", rand(2, 4, 4))
case("linalg_det", rand(2, 0, 0))
case("det", SINGULAR)
near("_linalg_slogdet", rand(3, 3, dtype=C))
near("_linalg_slogdet", rand(3, 3))
near("linalg_slogdet", 1e30 * rand(4, 4))
case("slogdet", SINGULAR)
near("logdet", torch.stack([SINGULAR, positive(3, 3), -positive(3, 3)]))
near("linalg_cholesky", positive(2, 4, 4, dtype=C), upper=True)
near("linalg_cholesky_ex", positive(3, 3))
case("linalg_cholesky_ex", torch.diag(torch.tensor([1.0, -1, 1])), check=lambda _, info: assert_close(info.item(), 2))
raises("linalg_cholesky", -positive(3, 3), result=rand(3, 3), reason="positive-definite")

near("_linalg_solve_ex", regular(2, 3, 3), rand(2, 3))
near("linalg_solve_ex", regular(3, 3, dtype=C), rand(2, 4, 3, dtype=C), left=False)
case("linalg_solve", rand(110, 110, dtype=F64), rand(110, dtype=F64))
near("linalg_inv_ex", regular(2, 3, 3))
near("linalg_inv", regular(3, 3, dtype=C))
case("inverse", rand(0, 3, 3))
raises("linalg_inv", SINGULAR, result=SINGULAR, reason="singular")
near("triangular_solve", rand(2, 3, 2), positive(3, 3), False, True, True)
near("linalg_solve_triangular", positive(3, 3, dtype=C), rand(2, 4, 3, dtype=C), upper=True, left=False)
lu, pivots = torch.linalg.lu_factor(regular(2, 4, 4, dtype=C))
near("linalg_lu_solve", lu, pivots, rand(4, 3, dtype=C), adjoint=True)
near("lu_solve", rand(3, 1, 4, 2, dtype=C), lu, pivots)
raises("linalg_lu_solve", lu, pivots + 4, rand(2, 4, 3, dtype=C), result=rand(2, 4, 3, dtype=C), reason="pivot")
near("cholesky_solve", rand(3, 2, dtype=C), torch.linalg.cholesky(positive(2, 3, 3, dtype=C)))
near("cholesky_inverse", torch.linalg.cholesky(positive(3, 3)).mT, True)
# A small diagonal brings blocks of two rows.
for hermitian in (False, True):
    x = rand(4, 7, 7, dtype=C).tril(-1)
    factors = torch.linalg.ldl_factor(x + (x.mH if hermitian else x.mT) + 0.1 * torch.eye(7), hermitian=hermitian)
    near("linalg_ldl_solve", *factors, rand(4, 7, 2, dtype=C), hermitian=hermitian)
near("linalg_tensorinv", regular(6, 6).view(2, 3, 6))
near("linalg_tensorsolve", regular(6, 6).view(6, 2, 3).permute(1, 2, 0), rand(6), [0, 1])
raises("_linalg_check_errors", ints(1, 2, 2, dtype=torch.int32), "inv", is_matrix=False, result=None, reason="inv")

near("geqrf", rand(2, 4, 3, dtype=C))
near("linalg_qr", rand(2, 3, 5))
near("linalg_qr", rand(5, 3, dtype=C), "complete")
case("linalg_qr", 1e200 * rand(4, 4, dtype=F64), "r")
packed, tau = torch.geqrf(rand(2, 4, 3, dtype=C))
near("linalg_householder_product", packed, tau[:, :2])
near("orgqr", *torch.geqrf(rand(3, 3)))
near("ormqr", packed, tau, rand(2, 5, 4, dtype=C), False, True)

for name, a in [("_linalg_eigh", positive(2, 5, 5, dtype=C) - 3), ("linalg_eigh", torch.ones(6, 6))]:
    case(name, a, check=is_eigh_of(a))
case("linalg_eigvalsh", rand(110, 110, dtype=F64), "U")
for name, a in [("_linalg_svd", rand(2, 3, 5, dtype=C)), ("linalg_svd", torch.ones(5, 3)), ("svd", rand(4, 3))]:
    case(name, a, check=is_svd_of(a, gives_v=name == "svd"))
a = rand(2, 5)
case("linalg_svd", a, check=is_svd_of(a), dynamic=True)
case("linalg_svdvals", 1e200 * rand(120, 101, dtype=F64))
raises("linalg_svdvals", torch.full((2, 2), float("nan")), result=rand(2), reason="NaN")
near("linalg_polar", rand(2, 4, 3, dtype=C))
near("linalg_matrix_sqrth", positive(2, 3, 3, dtype=C))

for order in (1, -2, -INF):
    near("linalg_matrix_norm", rand(3, 2, 4), order, [2, 0], True)
near("linalg_matrix_norm.str_ord", rand(3, 4, dtype=C), "nuc")
case("linalg_norm", rand(2, 3, 4))
case("linalg_norm", rand(3, 4), INF, dtype=F64)
case("linalg_norm.ord_str", rand(3, 4), "fro")
near("nuclear_norm", rand(3, 4))
near("nuclear_norm.dim", rand(3, 2, 4), [0, 2], True)
near("linalg_cond", regular(2, 3, 3))
near("linalg_cond.p_str", torch.stack([SINGULAR, regular(3, 3)]), "fro")
low_rank = rand(2, 5, 2) @ rand(2, 2, 4)
case("linalg_matrix_rank.atol_rtol_tensor", low_rank, atol=torch.tensor([[1e-3], [1e3]]))
case("linalg_matrix_rank.atol_rtol_float", low_rank.mT @ low_rank, hermitian=True)
case("linalg_matrix_rank", low_rank, RunTime(1e-3))
case("linalg_matrix_rank.tol_tensor", torch.zeros(3, 3), torch.tensor(0.0))
near("linalg_pinv.atol_rtol_tensor", low_rank)
near("linalg_pinv.atol_rtol_float", positive(3, 3, dtype=C) - 9, hermitian=True)
near("linalg_pinv", low_rank.mT, 1e-4)
near("linalg_pinv.rcond_tensor", low_rank, torch.tensor([1e-4, 0.99]))
near("pinverse", rand(3, 5, dtype=C))
