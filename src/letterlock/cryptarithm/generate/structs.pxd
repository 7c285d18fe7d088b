# The plain data of the generator's kernels.

cdef struct Place:              # One letter of one word.
    int letter
    long long weight

cdef struct Entry:
    int first_place, end_place  # Its letters, the leading one first.
    int length
    bint may_be_zero
    unsigned long long mask     # A bit for each letter, folded into one word.
    long long value
    long long least, most       # Its size, in the present total's units; `most` is not reached.

cdef struct Choice:             # One level of the search; its options lie in a shared pool.
    int first, next, end        # The untried options run from `next` to `end`.
    int stop                    # Those from `end` to `stop` serve only deeper levels.
    int taken, word             # The option being tried, and the word that it stands for.
    double share
    unsigned long long mask
    long long least, most, rest

cdef struct Table:              # The assignments that meet the equations so far.
    int first, end              # Its rows.
    unsigned long long assigned # The cells that have a digit in every row.
    unsigned long long nonzero  # The cells that are known not to be 0 in any row.
    bint has_factor             # Whether the spare cell has a digit too.
    bint exact                  # False if an equation was too costly, and was left out.

cdef struct Addend:             # One word of an equation.
    int word
    int weight
    int shift                   # How many places it is moved to the left.
    bint scaled                 # Whether it is multiplied by the equation's factor.

cdef struct Instruction:        # One cell of one column, or the end of a column.
    int kind
    int cell
    int weight, scaled_weight
    unsigned long long digits   # Those that a new cell may take.

cdef struct Note:               # What a memo keeps for a key.
    long long first, second

cdef enum:
    ENDING_LETTERS = 7          # The last columns of a sum have too many endings with more letters.

cdef struct Ending:             # Digits for the letters of those columns.
    unsigned char digits[ENDING_LETTERS]
    unsigned char zero          # A bit for the letter that is 0, if any.
    unsigned short free         # The digits left over.

cdef struct Partial:            # A solution in the making.
    unsigned long long rest     # What the other letters must make, modulo 2 ** 64.
    unsigned long long free

cdef struct Row:                # One assignment of a shortlist.
    long long rest
    size_t digits               # Where its digits start.

cdef struct Shortlist:
    int first, end              # Its rows.
    size_t digits_end           # The digits in use, with those of the lists beneath it.
    int length                  # It serves words up to this length; 0 if there is no list.
    int low                     # The columns below this are left out.
    long long carry             # The most that those add to a rest.
    long long least             # The least of its rests.
