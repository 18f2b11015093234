import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import kotlin.Metadata;
import kotlin.metadata.*;
import kotlin.metadata.jvm.*;

/** Prints the visible functions and properties of a jar as JetBrains' own reader sees them. */
public class ListSignatures {
    public static void main(String[] arguments) throws Exception {
        var loader = new URLClassLoader(new URL[] {new File(arguments[0]).toURI().toURL()});
        for (var entry : Collections.list(new JarFile(arguments[0]).entries())) {
            String name = entry.getName();
            if (!name.endsWith(".class") || name.contains("-")) continue;
            Class<?> loaded;
            try {
                loaded = Class.forName(name.replace('/', '.').replaceAll("\\.class$", ""), false, loader);
            } catch (LinkageError missingDependency) {
                continue;
            }
            Metadata metadata = loaded.getAnnotation(Metadata.class);
            if (metadata == null) continue;
            var read = KotlinClassMetadata.readLenient(metadata);
            String place = metadata.pn().isEmpty() ? loaded.getPackageName() : metadata.pn();
            if (read instanceof KotlinClassMetadata.Class c && !c.getKmClass().getName().startsWith("."))
                list(loaded, c.getKmClass().getName().replace('/', '.'), c.getKmClass());
            if (read instanceof KotlinClassMetadata.FileFacade f) list(loaded, place, f.getKmPackage());
            if (read instanceof KotlinClassMetadata.MultiFileClassPart p) list(loaded, place, p.getKmPackage());
        }
    }

    static void list(Class<?> loaded, String owner, KmDeclarationContainer container) {
        for (var f : container.getFunctions()) {
            if (!visible(Attributes.getVisibility(f))) continue;
            var words = new ArrayList<String>();
            if (Attributes.isInline(f)) words.add("inline");
            if (Attributes.isSuspend(f)) words.add("suspend");
            words.add("fun " + owner + "." + f.getName() + " " + type(f.getReceiverParameterType()));
            for (var p : f.getValueParameters()) {
                if (Attributes.getDeclaresDefaultValue(p)) words.add("default");
                if (Attributes.isCrossinline(p)) words.add("crossinline");
                if (Attributes.isNoinline(p)) words.add("noinline");
                if (p.getVarargElementType() != null) words.add("vararg");
                words.add(p.getName() + ":" + type(p.getVarargElementType() == null ? p.getType() : p.getVarargElementType()));
            }
            words.add(type(f.getReturnType()));
            print(loaded, JvmExtensionsKt.getSignature(f), String.join(" ", words));
        }
        for (var p : container.getProperties()) {
            if (!visible(Attributes.getVisibility(p))) continue;
            String start = (Attributes.isVar(p) ? "var " : "val ") + owner + "." + p.getName();
            String types = type(p.getReceiverParameterType()) + " " + type(p.getReturnType());
            print(loaded, JvmExtensionsKt.getSyntheticMethodForAnnotations(p), start + " " + types);
        }
    }

    /** Leaves out what is deprecated too far to be called. */
    static void print(Class<?> loaded, JvmMethodSignature signature, String line) {
        for (var method : signature == null ? new java.lang.reflect.Method[0] : loaded.getDeclaredMethods()) {
            var descriptor = java.lang.invoke.MethodType.methodType(method.getReturnType(), method.getParameterTypes());
            if (!signature.toString().equals(method.getName() + descriptor.toMethodDescriptorString())) continue;
            var deprecated = method.getAnnotation(kotlin.Deprecated.class);
            var since = method.getAnnotation(kotlin.DeprecatedSinceKotlin.class);
            if (deprecated != null && deprecated.level() != kotlin.DeprecationLevel.WARNING) return;
            if (since != null && !since.hiddenSince().isEmpty()) return;
        }
        System.out.println(line);
    }

    static boolean visible(Visibility visibility) {
        return visibility == Visibility.PUBLIC || visibility == Visibility.PROTECTED;
    }

    static String type(KmType type) {
        if (type == null) return "-";
        if (!(type.getClassifier() instanceof KmClassifier.Class named)) return Attributes.isNullable(type) ? "T?" : "T";
        boolean isFunction = named.getName().matches("kotlin/Function\\d+");
        boolean isExtension = JvmExtensionsKt.getAnnotations(type).stream()
                .anyMatch(each -> each.getClassName().equals("kotlin/ExtensionFunctionType"));
        List<KmTypeProjection> arguments = new ArrayList<>(type.getArguments());
        if (Attributes.isSuspend(type)) {
            arguments.remove(arguments.size() - 1);
            arguments.add(arguments.remove(arguments.size() - 1).getType().getArguments().get(0));
        }
        String name = !isFunction ? named.getName()
                : (Attributes.isSuspend(type) ? "suspend " : "") + (isExtension ? "extension " : "") + "fun";
        String listed = arguments.stream().map(ListSignatures::argument).collect(Collectors.joining(","));
        return name + (Attributes.isNullable(type) ? "?" : "") + (listed.isEmpty() ? "" : "<" + listed + ">");
    }

    static String argument(KmTypeProjection projection) {
        if (projection.getType() == null) return "*";
        String type = type(projection.getType());
        return projection.getVariance() == KmVariance.INVARIANT ? type : projection.getVariance().name().toLowerCase() + "<" + type + ">";
    }
}
