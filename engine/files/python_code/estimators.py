"""Definitions that the code includes where a plain `SVC` would not give the lab's f."""

QUADRATIC_FEATURES = '''\
def features(X):
    """The quadratic kernel is the dot product of these."""
    x1, x2 = np.transpose(X)
    return np.column_stack([x1, x2, x1**2, x2**2, x1 * x2])'''

POLYNOMIAL_FEATURES = '''\
def features(X, degree={degree}, gamma={gamma}, coef0={coef0}):
    """The kernel (gamma * x.z + coef0) ** degree is the dot product of these."""
    x1, x2 = np.sqrt(gamma) * np.transpose(X)
    return np.column_stack([
        (comb(degree, i) * comb(degree - i, j) * coef0 ** (degree - i - j)) ** 0.5
        * x1**i * x2**j
        for i in range(degree + 1) for j in range(degree + 1 - i)
    ])'''

BEST_SHIFT = '''\
def best_shift(f, y, class_weight):
    """What to add to f for the least hinge loss. Of an interval, take the middle."""
    weights = compute_sample_weight(class_weight, y)
    order = np.argsort(y - f)  # The loss has a kink where a point meets its edge.
    slope = np.cumsum(weights[order]) / weights[y > 0].sum() - 1
    return (y - f)[order][np.searchsorted(slope, [-1e-9, 1e-9])].mean()'''

MIDDLE_SVC = '''\
class MiddleSVC(SVC):
    """With no point on an edge, b is an interval, and SVC may stop at one end of it."""

    def fit(self, X, y):
        f = super().fit(X, y).decision_function(X) - getattr(self, "shift_", 0)
        self.shift_ = best_shift(f, y, self.class_weight)
        return self

    def decision_function(self, X):
        return super().decision_function(X) + getattr(self, "shift_", 0)

    def predict(self, X):
        return np.where(self.decision_function(X) > 0, 1, -1)'''

KERNEL_MATRICES = {
    "linear": "X @ self.free_.T",
    "quadratic": "X @ self.free_.T",
    "poly": "(self.gamma * X @ self.free_.T + self.coef0) ** self.degree",
    "rbf": "rbf_kernel(X, self.free_, gamma=self.gamma)",
}

REFINED_SVC = '''\
class RefinedSVC(SVC):
    """SVC fits in single precision, which is too coarse for this scene. So correct
    the free support vectors' alphas, and b, until f(x) = y at each of them."""

    def fit(self, X, y):
        coef = super().fit(X, y).dual_coef_[0]
        free = self.support_[abs(coef) < self.C * self.class_weight_[1 * (coef > 0)]]
        self.free_ = X[free]
        errors = (y - super().decision_function(X))[free]
        A = np.vstack([self.terms(X)[free], [1] * len(free) + [0]])  # sum(alpha y) = 0
        self.change_ = np.linalg.lstsq(A, np.append(errors, 0), rcond=None)[0]
        return self

    def terms(self, X):
        K = {kernel_matrix}
        return np.column_stack([K, np.ones(len(X))])

    def decision_function(self, X):
        return super().decision_function(X) + self.terms(X) @ self.change_'''

PRECISE_SVM = '''\
class PreciseSVM(ClassifierMixin, BaseEstimator):
    """A linear SVM in double precision, by the primal-dual interior-point method.

    On this scene SVC takes very long, or its single precision has too few digits.
    """

    def __init__(self, C=1.0, class_weight=None, tol=1e-14):
        self.C, self.class_weight, self.tol = C, class_weight, tol

    def fit(self, X, y):
        # Minimise |w|^2 / 2 + C . slack, where A @ (w, b) + slack - surplus = 1.
        C = self.C * compute_sample_weight(self.class_weight, y)
        A = y[:, None] * np.column_stack([X, np.ones(len(y))])
        w_of = np.eye(X.shape[1], A.shape[1])
        wb, far = np.zeros(A.shape[1]), np.full(len(y), 1e12)
        state = np.array([C / 2, C / 2, far, far])
        for _ in range(500):
            alpha, room, surplus, slack = state  # room is C - alpha
            gap = alpha @ surplus + room @ slack
            if gap < self.tol * len(y):
                break
            goal = 0.1 * gap / len(y)  # Newton's step aims at this for each product.
            d = 1 / np.sqrt(slack / room + surplus / alpha)
            r = 1 - A @ wb + goal / alpha - goal / room
            Q, R = np.linalg.qr(np.vstack([d[:, None] * A, w_of]))
            Q = Q[: len(y)]
            z = Q.T @ (d * r) + np.linalg.solve(R.T, alpha @ A - wb[:-1] @ w_of)
            move, rise = np.linalg.solve(R, z), d * (d * r - Q @ z)
            change = np.array([rise, -rise, (goal - surplus * rise) / alpha - surplus,
                               (goal + slack * rise) / room - slack])
            step = 1 / max(1, (-change / state).max() / 0.9)  # Stay positive.
            wb, state = wb + step * move, state + step * change
        self.classes_, self.coef_ = np.array([-1, 1]), wb[None, :-1]
        self.intercept_ = np.array([best_shift(X @ wb[:-1], y, self.class_weight)])
        self.support_ = np.flatnonzero(alpha > surplus * alpha.max())
        self.dual_coef_ = (y * alpha)[None, self.support_]
        return self

    def decision_function(self, X):
        return X @ self.coef_[0] + self.intercept_[0]

    def predict(self, X):
        return np.where(self.decision_function(X) > 0, 1, -1)'''
