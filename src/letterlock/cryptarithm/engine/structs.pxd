# The plain data of the kernels.

# A sum.

cdef struct Letter:
    int cell
    long long coefficient
    unsigned long long domain

cdef struct Level:
    long long rest              # What this letter and the later ones must make.
    unsigned long long free     # The digits that the earlier letters have left.
    unsigned long long untried
    int choices
    int digit

cdef struct Reach:
    long long least
    long long width             # The most, less the least.

cdef struct State:
    long long rest
    unsigned int free
    int parent                  # Its place among the states of the depth before.

# A model. The kinds of node and of rule are numbered as in model.py.

cdef enum:
    DIGIT, SUM, PRODUCT, FLOOR, REMAINDER, POWER, ROOT, FACTORIAL, PRIME
cdef enum:
    ZERO, NOT_NEGATIVE, NOT_ZERO
cdef enum:
    FAILS, OPEN, HOLDS
cdef enum:
    BEFORE_UNITS = -1           # The column of a cell in an exponent or a division.

cdef struct Span:
    long long low
    long long high

cdef struct Term:
    int node
    Span weight
    long long residue

cdef struct Node:
    int kind
    bint small
    int first_term, end_term
    Span constant
    long long residue
    Span reach
    Span wanted
    long long value

cdef struct Use:                # One cell of one rule.
    int cell
    int column
    bint linear                 # Whether only sums lie between the cell and the root.
    double influence            # How far it moves the root, beside the rule's other cells.
    unsigned long long digits
    int weight                  # Its coefficient, if the rule is one column.

cdef struct Rule:
    int relation
    int root
    int first_step, end_step    # The nodes under the root, operands first.
    int first_use, end_use
    int cost
    bint is_column              # Whether it says that a sum of cells, with coefficients up to the base, is 0.

cdef struct Change:
    int index
    unsigned long long before
