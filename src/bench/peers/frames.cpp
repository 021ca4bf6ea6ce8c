// Times Irrlicht's frames with the camera of FrameBench. Takes the field's count, side and reach.
#include <irrlicht/irrlicht.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

using irr::core::vector3df;

static void plant(irr::scene::ISceneManager& scene, int count, int side) {
  irr::scene::IMesh* mesh = scene.getGeometryCreator()->createCubeMesh(vector3df(1));
  mesh->setHardwareMappingHint(irr::scene::EHM_STATIC);
  for (int first = 0; first < count; first += 100) {
    irr::scene::ISceneNode* group = scene.addEmptySceneNode();
    for (int i = first; i < first + 100; i++) {
      vector3df place(2 * (i % side - side / 2), 0, 2 * (i / side - side / 2));
      scene.addMeshSceneNode(mesh, group, i, place, vector3df(0, i % 360, 0));
    }
  }
}

int main(int, char** arguments) {
  const int warm = 3, runs = 11;
  const float reach = std::atof(arguments[3]);
  irr::IrrlichtDevice* device = irr::createDevice(irr::video::EDT_OPENGL, {1280, 720});
  irr::scene::ISceneManager& scene = *device->getSceneManager();
  plant(scene, std::atoi(arguments[1]), std::atoi(arguments[2]));
  scene.addLightSceneNode(nullptr, vector3df(0, reach, 0), {1, 1, 1}, 4 * reach);
  irr::scene::ICameraSceneNode& eye = *scene.addCameraSceneNode(nullptr, {}, vector3df(0));
  eye.setFOV(57 * irr::core::DEGTORAD);
  eye.setFarValue(4 * reach);

  std::vector<double> costs;
  for (int step = -warm; step < runs && device->run(); step++) {
    const auto since = std::chrono::steady_clock::now();
    eye.setPosition(vector3df(std::sin(0.02 * step), 1, std::cos(0.02 * step)) * reach);
    device->getVideoDriver()->beginScene();
    scene.drawAll();
    device->getVideoDriver()->endScene();
    if (step >= 0) {
      costs.push_back((std::chrono::steady_clock::now() - since).count() / 1e6);
    }
  }
  std::nth_element(costs.begin(), costs.begin() + runs / 2, costs.end());
  std::printf("figure\tirrlicht frame\t%f\n", costs[runs / 2]);
}
