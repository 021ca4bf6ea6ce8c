// Prints XML files as TinyXML loads them, for the tests to compare with Orrery's reading.
//
// Each file starts with a line "file", or "refused" if it does not load. Each element is then a
// line of its depth, tag, text, and the name and value of each attribute. Strings are in
// hexadecimal, so that the output shows their exact bytes.
#include <tinyxml.h>

#include <cstdio>

static void printField(const char* text) {
  std::putchar('\t');
  for (; text != nullptr && *text != '\0'; ++text) {
    std::printf("%02x", static_cast<unsigned char>(*text));
  }
}

static void printChildren(const TiXmlNode& parent, int depth) {
  for (auto element = parent.FirstChildElement(); element; element = element->NextSiblingElement()) {
    std::printf("%d", depth);
    printField(element->Value());
    printField(element->GetText());
    for (auto attribute = element->FirstAttribute(); attribute; attribute = attribute->Next()) {
      printField(attribute->Name());
      printField(attribute->Value());
    }
    std::putchar('\n');
    printChildren(*element, depth + 1);
  }
}

int main(int count, char** files) {
  for (int i = 1; i < count; ++i) {
    TiXmlDocument document;
    if (document.LoadFile(files[i])) {
      std::puts("file");
      printChildren(document, 1);
    } else {
      std::puts("refused");
    }
  }
}
