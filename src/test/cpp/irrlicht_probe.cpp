// Prints scenes as Irrlicht loads them, for the tests to compare with Orrery's reading.
//
// Each scene starts with a line "file". Each user value is a line "value", its name, and then its
// numbers or the code units of its text. Each node is a line "node", its depth and its name.
#include <irrlicht/irrlicht.h>

#include <cstdio>

using namespace irr;

static void printValue(io::IAttributes& values, s32 index) {
  std::printf("value\t%s", values.getAttributeName(index));
  switch (values.getAttributeType(index)) {
    case io::EAT_BOOL:
      std::printf("\t%d", values.getAttributeAsBool(index));
      break;
    case io::EAT_INT:
      std::printf("\t%d", values.getAttributeAsInt(index));
      break;
    case io::EAT_FLOAT:
      std::printf("\t%.9g", values.getAttributeAsFloat(index));
      break;
    case io::EAT_COLOR:
    case io::EAT_COLORF: {
      video::SColorf colour = values.getAttributeAsColorf(index);
      std::printf("\t%.9g\t%.9g\t%.9g\t%.9g", colour.r, colour.g, colour.b, colour.a);
      break;
    }
    case io::EAT_STRING: {
      core::stringw text = values.getAttributeAsStringW(index);
      for (u32 i = 0; i < text.size(); ++i) {
        std::printf("\t%d", static_cast<int>(text[i]));
      }
      break;
    }
    default: {
      core::vector3df vector = values.getAttributeAsVector3d(index);
      std::printf("\t%.9g\t%.9g\t%.9g", vector.X, vector.Y, vector.Z);
    }
  }
  std::putchar('\n');
}

struct UserDataPrinter : scene::ISceneUserDataSerializer {
  void OnCreateNode(scene::ISceneNode*) override {}

  io::IAttributes* createUserData(scene::ISceneNode*) override { return nullptr; }

  void OnReadUserData(scene::ISceneNode*, io::IAttributes* values) override {
    for (u32 i = 0; i < values->getAttributeCount(); ++i) {
      printValue(*values, i);
    }
  }
};

static void printChildren(const scene::ISceneNode& parent, int depth) {
  for (const scene::ISceneNode* node : parent.getChildren()) {
    std::printf("node\t%d\t%s\n", depth, node->getName());
    printChildren(*node, depth + 1);
  }
}

int main(int count, char** files) {
  SIrrlichtCreationParameters parameters;
  parameters.DriverType = video::EDT_NULL;
  parameters.LoggingLevel = ELL_NONE;
  IrrlichtDevice* device = createDeviceEx(parameters);
  scene::ISceneManager* scene = device->getSceneManager();
  UserDataPrinter printer;
  for (int i = 1; i < count; ++i) {
    std::puts("file");
    scene->clear();
    scene->loadScene(files[i], &printer);
    printChildren(*scene->getRootSceneNode(), 1);
  }
  device->drop();
}
