package java.net

external open class SocketException(message: String? = null) : java.io.IOException
external open class UnknownHostException(message: String? = null) : java.io.IOException
external open class SocketTimeoutException(message: String? = null) : java.io.InterruptedIOException
external open class ConnectException(message: String? = null) : SocketException
