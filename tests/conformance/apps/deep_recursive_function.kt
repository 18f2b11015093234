// DeepRecursiveFunction keeps its calls on the heap.
class Tree(val left: Tree? = null, val right: Tree? = null)

val depth = DeepRecursiveFunction<Tree?, Int> { tree ->
    if (tree == null) 0 else maxOf(callRecursive(tree.left), callRecursive(tree.right)) + 1
}

val isEven: DeepRecursiveFunction<Int, Boolean> = DeepRecursiveFunction { n -> n == 0 || isOdd.callRecursive(n - 1) }
val isOdd: DeepRecursiveFunction<Int, Boolean> = DeepRecursiveFunction { n ->
    require(n > -5) { "ran past zero" }
    n != 0 && isEven.callRecursive(n - 1)
}

fun main() {
    println(depth(generateSequence(Tree()) { Tree(it) }.take(50_000).last()))
    println("${isEven(1001)} ${isOdd(1001)}")
    println(runCatching { isEven(-1) }.exceptionOrNull()?.message)
}
