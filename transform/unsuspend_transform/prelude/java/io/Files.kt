package java.io

// A program reaches no file. These are declared so that the labels around such calls are certain.

@AnalysisOnly
external class File(pathname: String) {
    constructor(parent: File, child: String)
    constructor(parent: String, child: String)

    val name: String
    val path: String
    val absolutePath: String
    val parentFile: File
    val isFile: Boolean
    val isDirectory: Boolean
    fun exists(): Boolean
    fun length(): Long
    fun delete(): Boolean
    fun mkdirs(): Boolean
    fun createNewFile(): Boolean
    fun listFiles(): Array<File>
}

@AnalysisOnly
external abstract class InputStream : Closeable {
    fun read(): Int
    fun read(buffer: ByteArray): Int
}

@AnalysisOnly
external abstract class OutputStream : Closeable {
    fun write(bytes: ByteArray, offset: Int = 0, length: Int = bytes.size)
    fun flush()
}

@AnalysisOnly
external class BufferedReader private constructor() : Closeable {
    fun readLine(): String
}

@AnalysisOnly
external class BufferedWriter private constructor() : Closeable {
    fun write(text: String)
    fun newLine()
    fun flush()
}
